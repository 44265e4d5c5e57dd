nobase_dist_pkgdata_DATA += \
	samples/chile-draft.xml \
	samples/piccolo-examples.xml \
	samples/portable-acw.xml \
	samples/quatre-bras.xml \
	samples/three-dice.xml
