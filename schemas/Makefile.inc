nobase_dist_pkgdata_DATA += schemas/report.xsd
nobase_dist_pkgdata_DATA += schemas/rules.xsd
