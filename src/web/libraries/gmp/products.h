/* Included before mini-gmp's own source, so that those of products.c take the place of these. */
#pragma weak mpn_mul_1
#pragma weak mpn_addmul_1
#pragma weak mpn_submul_1
