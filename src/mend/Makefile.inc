libumpire_a_SOURCES += \
	src/mend/kept_dice.c \
	src/mend/listing.c \
	src/mend/mend.c \
	src/mend/patch.c \
	src/mend/rename.c \
	src/mend/typed_line.c
