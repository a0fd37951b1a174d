/* Runs plain Thumb instructions with rp2040py's counts of cycles. It stops before any that needs
 * a peripheral or a special register, and leaves that one to rp2040py. It has the divider, the
 * spinlocks and the mask of interrupts itself, since every allocation takes a mutex. */
#include <stdint.h>
#include <string.h>

typedef uint32_t u32;
enum { SP = 13, LR, PC, SETS = 1024 };

typedef struct {
    u32 *r;
    uint8_t *ram, *flash, *rom;
    u32 flags;  /* N, Z, C and V, from the highest of four bits */
    u32 masked, spinlocks, divisions;
    u32 dividend, divisor, quotient, remainder, dirty;
    uint64_t misses;  /* of a model of the flash cache: 16 KB, two ways, lines of 8 bytes */
    u32 lines[SETS][2];
} Chip;

static inline uint8_t *memory(Chip *chip, u32 address, int writing) {
    if (address - 0x20000000 < 264 * 1024) return chip->ram + (address - 0x20000000);
    if (writing) return 0;
    if (address >> 24 == 0x10) {
        u32 line = address >> 3, *set = chip->lines[line % SETS];
        if (set[0] != line) {
            chip->misses += set[1] != line;
            set[1] = set[0];
            set[0] = line;
        }
        return chip->flash + (address & 0xFFFFFF);
    }
    return address < 0x4000 ? chip->rom + address : 0;
}

static u32 read_divider(Chip *chip, u32 word) {
    if (word < 4) return word & 1 ? chip->divisor : chip->dividend;
    if (word == 4) chip->dirty = 0;
    return word == 4 ? chip->quotient : word == 5 ? chip->remainder : 1 | chip->dirty << 1;
}

static void write_divider(Chip *chip, u32 word, u32 value) {
    chip->dirty = 1;
    if (word >= 4) {
        if (word < 6) *(word == 4 ? &chip->quotient : &chip->remainder) = value;
        return;
    }
    *(word & 1 ? &chip->divisor : &chip->dividend) = value;
    int64_t top = word & 2 ? (int64_t)(int32_t)chip->dividend : chip->dividend;
    int64_t bottom = word & 2 ? (int64_t)(int32_t)chip->divisor : chip->divisor;
    chip->quotient = bottom ? top / bottom : chip->dividend ? -1 : 1;
    chip->remainder = bottom ? top % bottom : top;
    chip->divisions++;
}

#define RESULT(value) (t = (value), n = t >> 31, z = !t, t)
#define SUM(x, y, carry) (a = (x), b = (y), wide = (uint64_t)a + b + (carry), c = wide >> 32, \
                          v = (~(a ^ b) & (a ^ (u32)wide)) >> 31, RESULT((u32)wide))
#define LOW(at) r[op >> (at) & 7]
#define LEAVES_HANDLER(target) ((target) >> 28 == 0xF)

/* Returns the cycles that it ran: `budget` or a few more, unless it had to stop. */
int64_t run(Chip *chip, int64_t budget) {
    u32 r[16], a, b, t, kind, address, size, writing, extend, *reg;
    u32 n = chip->flags >> 3, z = chip->flags >> 2 & 1, c = chip->flags >> 1 & 1, v = chip->flags & 1;
    uint64_t wide;
    uint8_t *at;
    int64_t cycles = 0;
    memcpy(r, chip->r, sizeof r);
    u32 pc = r[PC] & ~1u;
    u32 may_be_pending = chip->masked; /* no interrupt arises in here */

    while (cycles < budget && (at = memory(chip, pc, 0))) {
        u32 op = *(uint16_t *)at, next = pc + 2, five = op >> 6 & 31, eight = op & 255;
        switch (op >> 11) {
        case 0: case 1: case 2:
            kind = op >> 11, a = LOW(3), b = five || !kind ? five : 32;
        shift: /* left, right, and right with the sign */
            if (b && kind == 0) wide = b > 33 ? 0 : (uint64_t)a << b, c = wide >> 32 & 1, a = wide;
            if (b && kind == 1) wide = b > 33 ? 0 : (uint64_t)a << 1 >> b, c = wide & 1, a = wide >> 1;
            if (b && kind == 2) wide = (int64_t)(int32_t)a * 2 >> (b > 32 ? 32 : b), c = wide & 1, a = wide >> 1;
            LOW(0) = RESULT(a);
            break;
        case 3:
            t = op & 0x400 ? op >> 6 & 7 : LOW(6);
            LOW(0) = op & 0x200 ? SUM(LOW(3), ~t, 1) : SUM(LOW(3), t, 0);
            break;
        case 4: LOW(8) = RESULT(eight); break;
        case 5: SUM(LOW(8), ~eight, 1); break;
        case 6: LOW(8) = SUM(LOW(8), eight, 0); break;
        case 7: LOW(8) = SUM(LOW(8), ~eight, 1); break;
        case 8:
            if (op & 0x400) { /* with the high registers */
                u32 to = (op & 7) | (op >> 4 & 8), from = op >> 3 & 15;
                r[PC] = pc + 4;
                kind = op >> 8 & 3;
                if (kind == 1) { SUM(r[to], ~r[from], 1); break; }
                t = r[from] + (kind ? 0 : r[to]);
                if (kind == 3 && LEAVES_HANDLER(t)) goto stop;
                if (kind == 3 && op & 0x80) r[LR] = next | 1;
                if (kind == 3 || to == PC) next = t & ~1u, cycles++;
                else r[to] = to == SP ? t & ~3u : t;
                break;
            }
            switch (kind = op >> 6 & 15) {
            case 0: LOW(0) = RESULT(LOW(0) & LOW(3)); break;
            case 1: LOW(0) = RESULT(LOW(0) ^ LOW(3)); break;
            case 2: case 3: case 4: kind -= 2, a = LOW(0), b = LOW(3) & 255; goto shift;
            case 5: LOW(0) = SUM(LOW(0), LOW(3), c); break;
            case 6: LOW(0) = SUM(LOW(0), ~LOW(3), c); break;
            case 7: goto stop; /* a rotation, which is rare */
            case 8: RESULT(LOW(0) & LOW(3)); break;
            case 9: LOW(0) = SUM(0, ~LOW(3), 1); break;
            case 10: SUM(LOW(0), ~LOW(3), 1); break;
            case 11: SUM(LOW(0), LOW(3), 0); break;
            case 12: LOW(0) = RESULT(LOW(0) | LOW(3)); break;
            case 13: LOW(0) = RESULT(LOW(0) * LOW(3)); break;
            case 14: LOW(0) = RESULT(LOW(0) & ~LOW(3)); break;
            case 15: LOW(0) = RESULT(~LOW(3)); break;
            }
            break;
        case 9:
            address = (pc + 4 & ~3u) + 4 * eight, reg = &LOW(8), size = 4, writing = extend = 0;
            goto transfer;
        case 10: case 11:
            kind = op >> 9 & 7, address = LOW(3) + LOW(6), reg = &LOW(0);
            size = "\4\2\1\1\4\2\1\2"[kind], writing = kind < 3, extend = (kind & 3) == 3;
            goto transfer;
        case 18: case 19:
            address = r[SP] + 4 * eight, reg = &LOW(8), size = 4, writing = !(op & 0x800), extend = 0;
            goto transfer;
        case 12: case 13: case 14: case 15: case 16: case 17:
            size = "\4\1\2"[(op >> 12) - 6], address = LOW(3) + size * five, reg = &LOW(0);
            writing = !(op & 0x800), extend = 0;
        transfer:
            if (size == 4 && address - 0xD0000060 < 28) {
                if (writing) write_divider(chip, (address - 0xD0000060) / 4, *reg);
                else *reg = read_divider(chip, (address - 0xD0000060) / 4);
                break;
            }
            if (size == 4 && address - 0xD0000100 < 128) {
                t = 1u << (address - 0xD0000100) / 4;
                if (writing) chip->spinlocks &= ~t;
                else *reg = t & ~chip->spinlocks, chip->spinlocks |= t;
                break;
            }
            if (address == 0xD0000000 && !writing) { *reg = 0; break; } /* which core is this? */
            if (address & (size - 1) || !(at = memory(chip, address, writing))) goto stop;
            if (writing && size == 4) *(u32 *)at = *reg;
            else if (writing && size == 2) *(uint16_t *)at = *reg;
            else if (writing) *at = *reg;
            else if (size == 4) *reg = *(u32 *)at;
            else if (size == 2) *reg = extend ? *(int16_t *)at : *(uint16_t *)at;
            else *reg = extend ? *(int8_t *)at : *at;
            cycles++;
            break;
        case 20: LOW(8) = (pc + 4 & ~3u) + 4 * eight; break;
        case 21: LOW(8) = r[SP] + 4 * eight; break;
        case 22: case 23:
            kind = op >> 8 & 15, t = LOW(3);
            if (kind == 0) r[SP] += op & 0x80 ? -4 * (op & 127) : 4 * (op & 127);
            else if (kind == 2 && op & 0x80) LOW(0) = op & 0x40 ? t & 0xFF : t & 0xFFFF;
            else if (kind == 2) LOW(0) = op & 0x40 ? (int8_t)t : (int16_t)t;
            else if (op == 0xB672) chip->masked = 1;
            else if (op >> 6 == 0x2E8) LOW(0) = __builtin_bswap32(t);
            else if ((kind & 6) == 4) { /* push and pop */
                size = 4 * __builtin_popcount(op & 511), writing = kind < 8;
                address = r[SP] - (writing ? size : 0);
                if (!(at = memory(chip, address, 1))) goto stop;
                u32 *last = (u32 *)(at + size) - 1;
                if (kind == 13 && LEAVES_HANDLER(*last)) goto stop;
                if (kind == 13) next = *last & ~1u, cycles += 2;
                if (kind == 5) *last = r[LR];
                r[SP] = address + (writing ? 0 : size);
                goto several;
            } else if (op != 0xBF00) goto stop;
            break;
        case 24: case 25:
            writing = !(op & 0x800), address = LOW(8);
            if (eight >> (op >> 8 & 7) & 1 && writing) goto stop;
            if (!(at = memory(chip, address, writing))) goto stop;
            LOW(8) += 4 * __builtin_popcount(eight);
        several:
            for (u32 *word = (u32 *)at; eight; eight &= eight - 1, word++, cycles++)
                if (writing) *word = r[__builtin_ctz(eight)];
                else r[__builtin_ctz(eight)] = *word;
            break;
        case 26: case 27:
            switch (op >> 9 & 7) {
            case 0: t = z; break;
            case 1: t = c; break;
            case 2: t = n; break;
            case 3: t = v; break;
            case 4: t = c && !z; break;
            case 5: t = n == v; break;
            case 6: t = n == v && !z; break;
            default: goto stop;
            }
            if (t != (op >> 8 & 1)) next = pc + 4 + 2 * (int8_t)op, cycles++;
            break;
        case 28: next = pc + 4 + ((int32_t)(op << 21) >> 20), cycles++; break;
        case 30:
            b = ((uint16_t *)at)[1];
            next = pc + 4;
            if (b >> 11 == 31) /* a call within 4 MB */
                r[LR] = next | 1, next += ((int32_t)(op << 21) >> 9) + 2 * (b & 0x7FF);
            else if (op == 0xF3EF && (b & 0xF0FF) == 0x8010) r[b >> 8 & 15] = chip->masked;
            else if (op >> 4 == 0xF38 && b == 0x8810 && !may_be_pending) chip->masked = r[op & 15] & 1;
            else if (op != 0xF3BF || b != 0x8F5F) goto stop; /* all but a barrier */
            cycles += 2;
            break;
        default: goto stop;
        }
        pc = next, cycles++;
    }
stop:
    r[PC] = pc;
    memcpy(chip->r, r, sizeof r);
    chip->flags = n << 3 | z << 2 | c << 1 | v;
    return cycles;
}
