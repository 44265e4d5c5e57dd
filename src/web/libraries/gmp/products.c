/* The inner loops of multiplication and division. mini-gmp knows of no type wider than a limb, so
 * it multiplies two limbs in four halves; WebAssembly can do it in one step. */
#include <gmp.h>
#include <stdint.h>

#ifdef __wasm32__

mp_limb_t mpn_mul_1(mp_ptr product, mp_srcptr number, mp_size_t size, mp_limb_t factor)
{
    uint64_t carry = 0;
    for (mp_size_t i = 0; i < size; i++, carry >>= 32U) {
        carry += (uint64_t)number[i] * factor;
        product[i] = (mp_limb_t)carry;
    }
    return (mp_limb_t)carry;
}

mp_limb_t mpn_addmul_1(mp_ptr sum, mp_srcptr number, mp_size_t size, mp_limb_t factor)
{
    uint64_t carry = 0;
    for (mp_size_t i = 0; i < size; i++, carry >>= 32U) {
        carry += (uint64_t)number[i] * factor + sum[i];
        sum[i] = (mp_limb_t)carry;
    }
    return (mp_limb_t)carry;
}

mp_limb_t mpn_submul_1(mp_ptr rest, mp_srcptr number, mp_size_t size, mp_limb_t factor)
{
    mp_limb_t borrow = 0;
    for (mp_size_t i = 0; i < size; i++) {
        const uint64_t taken = (uint64_t)number[i] * factor + borrow;
        borrow = (mp_limb_t)(taken >> 32U) + (rest[i] < (mp_limb_t)taken);
        rest[i] -= (mp_limb_t)taken;
    }
    return borrow;
}

#endif
