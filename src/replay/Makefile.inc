libumpire_a_SOURCES += \
	src/replay/aftermath.c src/replay/aftermath.h \
	src/replay/belief.c \
	src/replay/board.c src/replay/board.h \
	src/replay/bookmark.c src/replay/bookmark.h \
	src/replay/breach.c src/replay/breach.h \
	src/replay/cast.c src/replay/cast.h \
	src/replay/cast_statements.c \
	src/replay/compare.c src/replay/compare.h \
	src/replay/completion.c src/replay/completion.h \
	src/replay/doubt.c src/replay/doubt.h \
	src/replay/excuse.c src/replay/excuse.h \
	src/replay/faces.c src/replay/faces.h \
	src/replay/fault.c src/replay/fault.h \
	src/replay/field.c src/replay/field.h \
	src/replay/forces.c src/replay/forces.h \
	src/replay/foregone.c src/replay/foregone.h \
	src/replay/game.c src/replay/game.h \
	src/replay/heading.c \
	src/replay/initiative.c \
	src/replay/inquiry.c src/replay/inquiry.h \
	src/replay/judge.c src/replay/judge.h \
	src/replay/judged.c src/replay/judged.h \
	src/replay/listing.c src/replay/listing.h \
	src/replay/loose_roll.c \
	src/replay/mention.c \
	src/replay/miscount.c src/replay/miscount.h \
	src/replay/muster.c \
	src/replay/picture.c src/replay/picture.h \
	src/replay/places.c src/replay/places.h \
	src/replay/placing.c src/replay/placing.h \
	src/replay/play.h \
	src/replay/prospect.c src/replay/prospect.h \
	src/replay/recording.c src/replay/recording.h \
	src/replay/remark.c src/replay/remark.h \
	src/replay/retrial.c src/replay/retrial.h \
	src/replay/retrial_element.c \
	src/replay/roster.c \
	src/replay/scene.c src/replay/scene.h \
	src/replay/scene_move.c \
	src/replay/scene_unit.c \
	src/replay/sequel.c \
	src/replay/sequence.c src/replay/sequence.h \
	src/replay/setting.c \
	src/replay/shelf.c src/replay/shelf.h \
	src/replay/state.c src/replay/state.h \
	src/replay/stated.c \
	src/replay/statement.c \
	src/replay/subjects.c src/replay/subjects.h \
	src/replay/survey.c src/replay/survey.h \
	src/replay/suspicion.c src/replay/suspicion.h \
	src/replay/testimony.c src/replay/testimony.h \
	src/replay/thrower.c src/replay/thrower.h \
	src/replay/totals.c \
	src/replay/turn.c \
	src/replay/verdict.c src/replay/verdict.h \
	src/replay/wording.c src/replay/wording.h
