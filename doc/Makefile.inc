dist_doc_DATA += README.md \
	doc/architecture.md \
	doc/audit.md \
	doc/board.md \
	doc/commands.md \
	doc/cure-a-rule.md \
	doc/debrief.md \
	doc/debrief.png \
	doc/house-rules.md \
	doc/json.md \
	doc/language-reference.md \
	doc/limits.md \
	doc/mechanisms.md \
	doc/odds-and-fights.md \
	doc/page.md \
	doc/page.png \
	doc/recording.md \
	doc/report-format.md \
	doc/speed.md \
	doc/tutorial.md

gamesdocdir = $(docdir)/games
dist_gamesdoc_DATA = \
	doc/games/chile-draft.md \
	doc/games/polemos-gdd.md \
	doc/games/polemos-rulings.md \
	doc/games/portable-acw.md \
	doc/games/portable-farrington.md \
	doc/games/portable-napoleonic.md \
	doc/games/portable-wargame.md \
	doc/games/three-dice.md
