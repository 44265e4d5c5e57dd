libumpire_a_SOURCES += \
	src/replay/faces.c src/replay/faces.h \
	src/replay/field.c src/replay/field.h \
	src/replay/game.c src/replay/game.h \
	src/replay/heading.c \
	src/replay/listing.c src/replay/listing.h \
	src/replay/loose_roll.c \
	src/replay/mention.c \
	src/replay/play.h \
	src/replay/roster.c \
	src/replay/sequence.c src/replay/sequence.h \
	src/replay/setting.c \
	src/replay/shelf.c src/replay/shelf.h \
	src/replay/stated.c \
	src/replay/statement.c \
	src/replay/testimony.c src/replay/testimony.h \
	src/replay/totals.c \
	src/replay/turn.c
libumpire_a_SOURCES += \
	src/replay/compare.c src/replay/compare.h \
	src/replay/prospect.c src/replay/prospect.h \
	src/replay/retrial.c src/replay/retrial.h src/replay/retrial_element.c
libumpire_a_SOURCES += \
	src/replay/aftermath.c \
	src/replay/belief.c \
	src/replay/board.c src/replay/board.h \
	src/replay/initiative.c \
	src/replay/picture.c src/replay/picture.h \
	src/replay/places.c src/replay/places.h \
	src/replay/placing.c src/replay/placing.h \
	src/replay/scene.c src/replay/scene.h src/replay/scene_move.c src/replay/scene_unit.c \
	src/replay/sequel.c \
	src/replay/survey.c src/replay/survey.h \
	src/replay/breach.c \
	src/replay/cast.c \
	src/replay/cast_statements.c \
	src/replay/doubt.c \
	src/replay/excuse.c \
	src/replay/fault.c \
	src/replay/inquiry.c \
	src/replay/judge.c \
	src/replay/judged.c \
	src/replay/miscount.c \
	src/replay/muster.c \
	src/replay/remark.c \
	src/replay/state.c \
	src/replay/verdict.c \
	src/replay/wording.c
libumpire_a_SOURCES += src/replay/forces.c
libumpire_a_SOURCES += src/replay/foregone.c
libumpire_a_SOURCES += src/replay/bookmark.c src/replay/bookmark.h
libumpire_a_SOURCES += src/replay/recording.c src/replay/recording.h
libumpire_a_SOURCES += src/replay/subjects.c src/replay/subjects.h
libumpire_a_SOURCES += src/replay/thrower.c src/replay/thrower.h
libumpire_a_SOURCES += src/replay/completion.c src/replay/completion.h
libumpire_a_SOURCES += src/replay/suspicion.c
