dist_doc_DATA += doc/report-format.md
