# The libraries of the page, from Debian's sources, in $(LIBRARIES). Their own configure scripts take
# minutes under Emscripten, so the few settings that they need are in src/web/libraries.
settings := $(top)/src/web/libraries
sources := $(LIBRARIES)/sources

gmp_files := mini-gmp mini-mpq
libxml2_files := SAX2 buf chvalid dict encoding entities error globals hash list parser \
	parserInternals threads tree uri valid xmlIO xmlmemory xmlstring
gnuplot_files := alloc axis boundary breaders color command contour datablock datafile dynarray \
	encoding eval external fit gadgets getcolor graph3d graphics help hidden3d history internal \
	interpol jitter libcerf matrix misc mouse multiplot parse plot plot2d plot3d pm3d readline save \
	scanner set show specfun standard stats stdfn tables tabulate term time unset util util3d \
	variable version voxelgrid vplot

library_objects := $(gmp_files:%=$(LIBRARIES)/gmp/%.o) $(libxml2_files:%=$(LIBRARIES)/libxml2/%.o) \
	$(LIBRARIES)/utf8proc/utf8proc.o
gnuplot_objects := $(gnuplot_files:%=$(LIBRARIES)/gnuplot/%.o)
library_headers := $(addprefix $(LIBRARIES)/include/,libxml/xmlversion.h zlib.h zconf.h)
library_includes := $(addprefix -isystem ,$(settings)/gmp $(LIBRARIES)/include \
	$(sources)/gmp/mini-gmp $(sources)/libxml2/include $(sources)/utf8proc)

library_settings := $(top)/src/web/libraries.mk $(wildcard $(settings)/*/*)
$(library_objects) $(gnuplot_objects) $(library_headers): $(library_settings)

# One at a time, since they share apt's lists. gnuplot's licence asks much more of whoever hands on
# a changed gnuplot, so Debian's patches to it are left out.
fetched := $(LIBRARIES)/fetched
$(fetched):
	$(top)/build-aux/fetch-source gmp $(sources)
	$(top)/build-aux/fetch-source gnuplot $(sources) --skip-patches
	$(top)/build-aux/fetch-source libxml2 $(sources)
	$(top)/build-aux/fetch-source utf8proc $(sources)
	mkdir -p $(addprefix $(LIBRARIES)/,gmp gnuplot libxml2 utf8proc include/libxml)
	touch $@

# Of libxml2's optional parts, only the push parser.
$(LIBRARIES)/include/libxml/xmlversion.h: $(fetched)
	version=$$(sed -n 's/^LIBXML_M[A-Z]*_VERSION=\([0-9]*\)$$/\1/p' $(sources)/libxml2/configure.ac) && \
	sed -e "s/@VERSION@/$$(echo $$version | tr ' ' .)/" \
		-e "s/@LIBXML_VERSION_NUMBER@/$$(printf %d%02d%02d $$version)/" \
		-e 's/@WITH_PUSH@/1/; s/@WITH_[A-Z_0-9]*@/0/; s/@[A-Z_]*@//' \
		$(sources)/libxml2/include/libxml/xmlversion.h.in >$@

# zlib's calls are served by pako, in src/page/engine/zlib.ts.
$(LIBRARIES)/include/z%.h: $(fetched)
	cp "$$(pkg-config --variable=includedir zlib)/$(@F)" $@

$(LIBRARIES)/gmp/%.o: $(fetched)
	$(COMPILE) -O2 -w -DNDEBUG $(gmp_flags) -c $(sources)/gmp/mini-gmp/$*.c -o $@
$(LIBRARIES)/gmp/mini-gmp.o: gmp_flags := -include $(settings)/gmp/products.h
$(LIBRARIES)/gmp/mini-mpq.o: gmp_flags := '-DGMP_LIMB_MAX=((mp_limb_t)-1)'

$(LIBRARIES)/utf8proc/%.o: $(fetched)
	$(COMPILE) -O2 -w -c $(sources)/utf8proc/$*.c -o $@

$(LIBRARIES)/libxml2/%.o: $(library_headers)
	$(COMPILE) -O2 -w -I$(settings)/libxml2 $(library_includes) -c $(sources)/libxml2/$*.c -o $@

$(LIBRARIES)/gnuplot/%.o: $(fetched)
	$(COMPILE) -Os -w -DHAVE_CONFIG_H -I$(settings)/gnuplot -I$(sources)/gnuplot/src \
		-I$(sources)/gnuplot/term -c $(sources)/gnuplot/src/$*.c -o $@
