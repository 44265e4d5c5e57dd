libumpire_a_SOURCES += src/render/finding.c src/render/finding.h
libumpire_a_SOURCES += src/render/json.c src/render/json.h
libumpire_a_SOURCES += src/render/spool.c src/render/spool.h
libumpire_a_SOURCES += src/render/summary.c src/render/summary.h
libumpire_a_SOURCES += src/render/table.c src/render/table.h
libumpire_a_SOURCES += src/render/verdict.c src/render/verdict.h
libumpire_a_SOURCES += src/render/writer.c src/render/writer.h
