nobase_dist_pkgdata_DATA += \
	samples/chile-draft.xml \
	samples/piccolo-examples.xml \
	samples/polemos-game.xml samples/polemos-ten-mistakes.xml \
	samples/polemos-made-up-table.rules.xml \
	samples/portable-acw.xml \
	samples/quatre-bras.xml \
	samples/three-dice.xml
nobase_dist_pkgdata_DATA += \
	samples/armies.xml \
	samples/banners.xml samples/banners-report.xml \
	samples/buckets.xml samples/buckets-report.xml \
	samples/club-rules.xml samples/club-report.xml \
	samples/inline-rules.xml \
	samples/mechanisms.xml \
	samples/risk.xml samples/risk-report.xml \
	samples/squads.xml samples/squads-report.xml
nobase_dist_pkgdata_DATA += \
	samples/cedar-mill.xml samples/cedar-mill-mistakes.xml \
	samples/harlans-hill-square.xml.gz samples/harlans-hill-square-mistakes.xml \
	samples/lindenbruck.xml samples/lindenbruck-mistakes.xml \
	samples/saint-amour-hex.xml samples/saint-amour-hex-mistakes.xml
nobase_dist_pkgdata_DATA += samples/featured.json
