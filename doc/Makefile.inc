dist_doc_DATA += doc/report-format.md
dist_doc_DATA += README.md doc/commands.md doc/tutorial.md
