nobase_dist_pkgdata_DATA += schemas/report.xsd
nobase_dist_pkgdata_DATA += schemas/rules.xsd

# rules.xsd is made from the grammar, but kept with the source, so that it is there without a build.
# `make schema` writes it again, and a test fails while it is stale.
check_PROGRAMS += build-aux/rules-schema
build_aux_rules_schema_CFLAGS = $(COMMON_CFLAGS) $(WARNING_CFLAGS)
build_aux_rules_schema_LDADD = $(libsystem_a_OBJECTS) libumpire.a $(DEPS_LIBS)

.PHONY: schema
schema: build-aux/rules-schema$(EXEEXT)
	$(AM_V_GEN)file=$(srcdir)/schemas/rules.xsd; \
	if build-aux/rules-schema$(EXEEXT) >"$$file.new"; then mv "$$file.new" "$$file"; \
	else rm -f "$$file.new"; exit 1; fi
