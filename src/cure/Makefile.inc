libumpire_a_SOURCES += \
	src/cure/amendment.c \
	src/cure/house_rule.c \
	src/cure/sample.c \
	src/cure/search.c \
	src/cure/snippets.c
