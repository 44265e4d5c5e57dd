nobase_dist_pkgdata_DATA += schemas/report.xsd
