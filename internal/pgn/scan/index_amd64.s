//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define BYTES      SI
#define AT         DI
#define COUNT      R9
#define STARTS     R10
#define LAST_CHUNK R12

// The masks of a chunk, with a bit for each byte. PRINTABLE has all but the control characters.
#define OPENINGS  BX
#define CLOSINGS  CX
#define PRINTABLE DX
#define TOKENS    R8
#define STOPS     R13
#define COMMENTS  R14
#define ROUND     BP // round brackets

// What the last chunk leaves: all ones if it ends in a comment, and 1 if it ends between tokens.
#define IN_COMMENT R11
#define AFTER_GAP  R15

// This holds each byte that is a gap at the index of its low four bits.
DATA gaps<>+0(SB)/8, $0x20
DATA gaps<>+8(SB)/8, $0x002e0d00000a0000
GLOBL gaps<>(SB), RODATA, $16

#define SPREAD(c, lanes) MOVL $c, AX; VMOVD AX, X0; VPBROADCASTB X0, lanes

#define BEGIN \
	MOVQ text_base+0(FP), BYTES;                    \
	MOVQ text_len+8(FP), LAST_CHUNK;                \
	SUBQ $(const_chunkSize+const_margin), LAST_CHUNK; \
	MOVQ at+24(FP), AT;                             \
	MOVQ starts+32(FP), STARTS;                     \
	XORL COUNT, COUNT;                              \
	XORL IN_COMMENT, IN_COMMENT;                    \
	MOVL $1, AFTER_GAP

// Taking the opening braces from the closing ones borrows through each comment, and so marks it.
#define MARK_COMMENTS \
	MOVQ CLOSINGS, COMMENTS;   \
	NEGQ IN_COMMENT;           \
	SBBQ OPENINGS, COMMENTS;   \
	SBBQ IN_COMMENT, IN_COMMENT

// MARK_STOPS takes the gaps in TOKENS and the square brackets in STOPS. The index stops at a brace out of turn,
// a bracket outside a comment, and a control character that is no gap or is in a comment.
#define MARK_STOPS \
	ORQ   OPENINGS, STOPS;        \
	ANDNQ STOPS, COMMENTS, STOPS; \
	ANDNQ TOKENS, COMMENTS, AX;   \
	ORQ   AX, PRINTABLE;          \
	NOTQ  PRINTABLE;              \
	ORQ   PRINTABLE, STOPS;       \
	ORQ   CLOSINGS, TOKENS;       \
	ANDQ  COMMENTS, CLOSINGS;     \
	ORQ   CLOSINGS, STOPS

// A round bracket is a token, and another starts where it, a gap or a comment ends. None starts after a stop.
#define MARK_TOKENS \
	ANDNQ  ROUND, COMMENTS, ROUND;          \
	ORQ    TOKENS, COMMENTS;                \
	ORQ    ROUND, COMMENTS;                 \
	LEAQ   (AFTER_GAP)(COMMENTS*2), TOKENS; \
	ANDNQ  TOKENS, COMMENTS, TOKENS;        \
	ORQ    ROUND, TOKENS;                   \
	SHRQ   $63, COMMENTS;                   \
	MOVQ   COMMENTS, AFTER_GAP;             \
	TZCNTQ STOPS, AX;                       \
	BZHIQ  AX, TOKENS, TOKENS

// The processor does not fetch ahead past the end of a page by itself.
#define FETCH_AHEAD PREFETCHT0 1024(BYTES)(AT*1)

#define MASK_AVX2(OP, low, high, mask) \
	OP        low, Y0, Y2;  \
	OP        high, Y1, Y3; \
	VPMOVMSKB Y2, mask;     \
	VPMOVMSKB Y3, AX;       \
	SHLQ      $32, AX;      \
	ORQ       AX, mask

// STORE moves the first of TOKENS to the index. If there is none, it stores a value that is never read.
#define STORE(n) TZCNTQ TOKENS, AX; ADDL AT, AX; MOVL AX, (4*n)(BX); BLSRQ TOKENS, TOKENS

// func indexWithAVX2(text []byte, at int, starts *int32) (count int)
TEXT ·indexWithAVX2(SB), NOSPLIT, $8-48
	BEGIN
	VBROADCASTI128 gaps<>(SB), Y8
	SPREAD('[', Y9)
	SPREAD('{', Y10)
	SPREAD('}', Y11)
	SPREAD(0x80-' ', Y12)
	SPREAD(1, Y13)
	SPREAD(')', Y14)

chunk:
	CMPQ    AT, LAST_CHUNK
	JGT     done
	CMPL    COUNT, $const_enoughTokens
	JGE     done
	FETCH_AHEAD
	VMOVDQU (BYTES)(AT*1), Y0
	VMOVDQU 32(BYTES)(AT*1), Y1
	VPSHUFB Y0, Y8, Y4
	VPSHUFB Y1, Y8, Y5
	MASK_AVX2(VPCMPEQB, Y4, Y5, TOKENS)
	MASK_AVX2(VPCMPEQB, Y9, Y9, STOPS)
	MASK_AVX2(VPCMPEQB, Y10, Y10, OPENINGS)
	MASK_AVX2(VPCMPEQB, Y11, Y11, CLOSINGS)
	MASK_AVX2(VPADDUSB, Y12, Y12, PRINTABLE)
	VPOR    Y13, Y0, Y0
	VPOR    Y13, Y1, Y1
	MASK_AVX2(VPCMPEQB, Y14, Y14, ROUND)
	MARK_COMMENTS
	MARK_STOPS
	MARK_TOKENS
	LEAQ    (STARTS)(COUNT*4), BX
	POPCNTQ TOKENS, AX
	ADDL    AX, COUNT

	// Starts are stored in groups, so that the branch depends little on their number.
group:
	STORE(0)
	STORE(1)
	STORE(2)
	STORE(3)
	STORE(4)
	STORE(5)
	LEAQ 24(BX), BX
	JNE  group

	ADDQ  $const_chunkSize, AT
	TESTQ STOPS, STOPS
	JEQ   chunk

done:
	VZEROUPPER
	MOVQ COUNT, count+40(FP)
	RET

// offsets are those of a chunk's bytes.
#define OFFSETS(n) DATA offsets<>+n(SB)/8, $(0x0706050403020100+n*0x0101010101010101)
OFFSETS(0)
OFFSETS(8)
OFFSETS(16)
OFFSETS(24)
OFFSETS(32)
OFFSETS(40)
OFFSETS(48)
OFFSETS(56)
GLOBL offsets<>(SB), RODATA, $64

#define MASK_AVX512(OP, lanes, mask) OP lanes, Z0, K1; KMOVQ K1, mask
#define AT_LEAST                     VPCMPUB $5,

// func indexWithAVX512(text []byte, at int, starts *int32) (count int)
TEXT ·indexWithAVX512(SB), NOSPLIT, $8-48
	BEGIN
	VBROADCASTI32X4 gaps<>(SB), Z8
	SPREAD('[', Z9)
	SPREAD('{', Z10)
	SPREAD('}', Z11)
	SPREAD(' ', Z12)
	SPREAD(1, Z13)
	SPREAD(')', Z14)
	VMOVDQU8        offsets<>(SB), Z7

chunk:
	CMPQ     AT, LAST_CHUNK
	JGT      done
	CMPL     COUNT, $const_enoughTokens
	JGE      done
	FETCH_AHEAD
	VMOVDQU8 (BYTES)(AT*1), Z0
	VPSHUFB  Z0, Z8, Z4
	MASK_AVX512(VPCMPEQB, Z4, TOKENS)
	MASK_AVX512(VPCMPEQB, Z9, STOPS)
	MASK_AVX512(VPCMPEQB, Z10, OPENINGS)
	MASK_AVX512(VPCMPEQB, Z11, CLOSINGS)
	MASK_AVX512(AT_LEAST, Z12, PRINTABLE)
	VPORD    Z13, Z0, Z0
	MASK_AVX512(VPCMPEQB, Z14, ROUND)
	MARK_COMMENTS
	MARK_STOPS
	MARK_TOKENS

	// The offsets of the tokens are packed together, and widened 16 at a time. Only brackets make more than 32.
	POPCNTQ       TOKENS, AX
	CMPL          AX, $32
	JGT           done
	KMOVQ         TOKENS, K1
	VPCOMPRESSB.Z Z7, K1, Z1
	VPBROADCASTD  AT, Z3
	VPMOVZXBD     X1, Z2
	VPADDD        Z3, Z2, Z2
	VMOVDQU32     Z2, (STARTS)(COUNT*4)
	VEXTRACTI128  $1, Y1, X1
	VPMOVZXBD     X1, Z2
	VPADDD        Z3, Z2, Z2
	VMOVDQU32     Z2, 64(STARTS)(COUNT*4)
	ADDL          AX, COUNT

	ADDQ  $const_chunkSize, AT
	TESTQ STOPS, STOPS
	JEQ   chunk

done:
	VZEROUPPER
	MOVQ COUNT, count+40(FP)
	RET
