dist_doc_DATA += doc/report-format.md
dist_doc_DATA += README.md doc/commands.md doc/tutorial.md
dist_doc_DATA += doc/house-rules.md doc/language-reference.md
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
dist_doc_DATA += doc/odds-and-audit.md doc/speed.md doc/architecture.md
dist_doc_DATA += doc/stats-and-debrief.md doc/debrief.png
dist_doc_DATA += doc/board.md doc/fights.md doc/cure-a-rule.md
dist_doc_DATA += doc/recording.md doc/limits.md
dist_doc_DATA += doc/mechanisms.md doc/map.md
dist_doc_DATA += doc/play-sheet.md
