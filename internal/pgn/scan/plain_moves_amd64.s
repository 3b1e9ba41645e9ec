//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Bit masks give the start of each token in a chunk of text, so that none waits for the end
// of the one before. It stops at a token's start, and a test holds it to readRun from there.

#define CHUNK_SIZE 64

#define CHUNK   SI
#define TEXT_AT DI
#define TOKENS  R8
#define COUNT   R9
#define RUN     R10
#define MEMO    R12
#define SCATTER R13
#define NUMBERS R14

// What the last chunk leaves: all ones if it ends in a comment, and 1 if it ends between tokens.
#define IN_COMMENT R11
#define IN_GAP     R15

#define GAPS      Y8
#define BLANKS    X9
#define OPENINGS  Y10
#define CLOSINGS  Y11
#define PAST_CTRL Y12

// These hold each byte of a set at the index of its low four bits.
DATA gaps<>+0(SB)/8, $0x20
DATA gaps<>+8(SB)/8, $0x002e0d00000a0000
GLOBL gaps<>(SB), RODATA, $16
DATA blanks<>+0(SB)/8, $0x20
DATA blanks<>+8(SB)/8, $0x00000d00000a0000
GLOBL blanks<>(SB), RODATA, $16

#define SPREAD(c, lanes) MOVL $c, AX; VMOVD AX, X0; VPBROADCASTB X0, lanes

// MARK applies an operation to both halves of the chunk, and gathers the top bits.
#define MARK(OP, low, high, marks) OP low, Y0, Y2; OP high, Y1, Y3; VPMOVMSKB Y2, marks; VPMOVMSKB Y3, AX; SHLQ $32, AX; ORQ AX, marks

// func readChunks(text []byte, at int, numbers *runNumbers, memo *memo, run *run) (end, length int)
TEXT ·readChunks(SB), NOSPLIT, $8-72
	MOVQ           text_base+0(FP), CHUNK
	MOVQ           text_len+8(FP), AX
	SUBQ           $(CHUNK_SIZE+const_margin), AX
	MOVQ           AX, limit-8(SP)
	MOVQ           at+24(FP), TEXT_AT
	ADDQ           TEXT_AT, CHUNK
	MOVQ           numbers+32(FP), NUMBERS
	MOVQ           memo+40(FP), MEMO
	MOVQ           run+48(FP), RUN
	MOVQ           $const_scatter, SCATTER
	XORL           COUNT, COUNT
	XORL           IN_COMMENT, IN_COMMENT
	MOVL           $1, IN_GAP
	VBROADCASTI128 gaps<>(SB), GAPS
	VMOVDQU        blanks<>(SB), BLANKS
	SPREAD('{', OPENINGS)
	SPREAD('}', CLOSINGS)
	SPREAD(0x60, PAST_CTRL)

chunk:
	CMPQ    TEXT_AT, limit-8(SP)
	JGE     giveBack
	CMPL    COUNT, $(const_MaxRun-CHUNK_SIZE/2)
	JGE     giveBack
	VMOVDQU (CHUNK), Y0
	VMOVDQU 32(CHUNK), Y1
	MARK(VPCMPEQB, OPENINGS, OPENINGS, BX)
	MARK(VPCMPEQB, CLOSINGS, CLOSINGS, CX)
	MARK(VPADDUSB, PAST_CTRL, PAST_CTRL, DX)
	VPSHUFB Y0, GAPS, Y4
	VPSHUFB Y1, GAPS, Y5
	MARK(VPCMPEQB, Y4, Y5, TOKENS)

	// Taking the opening braces from the closing ones borrows through each comment, and marks it in AX.
	MOVQ CX, AX
	NEGQ IN_COMMENT
	SBBQ BX, AX
	SBBQ IN_COMMENT, IN_COMMENT

	// A brace out of turn ends the run before it, as does a control character that is no gap or is in a comment.
	ORQ   CX, TOKENS
	ANDQ  AX, CX
	ANDNQ BX, AX, BX
	ORQ   CX, BX
	ANDNQ TOKENS, AX, CX
	ORQ   CX, DX
	ANDNQ DX, BX, DX

	// A token starts where a gap or a comment ends.
	ORQ   TOKENS, AX
	LEAQ  (IN_GAP)(AX*2), TOKENS
	ANDNQ TOKENS, AX, TOKENS
	SHRQ  $63, AX
	MOVQ  AX, IN_GAP
	INCQ  DX
	JNE   lastChunk

tokens:
	TESTQ TOKENS, TOKENS
	JEQ   nextChunk

token:
	TZCNTQ TOKENS, BX
	MOVQ   (CHUNK)(BX*1), DX
	CMPB   DX, $'@'
	JGE    word

	// plainNumber.sizeIn, for a plainNumber of 16 bytes
	LEAL  (COUNT)(COUNT*1), CX
	ANDL  plainNumber_mask(NUMBERS)(CX*8), DX
	NOTL  DX
	CMPL  DX, plainNumber_unlike(NUMBERS)(CX*8)
	JNE   stop
	BLSRQ TOKENS, TOKENS
	JNE   token
	JMP   nextChunk

word:
	// The key is the bytes before the first blank.
	VMOVQ    (CHUNK)(BX*1), X0
	VPSHUFB  X0, BLANKS, X1
	VPCMPEQB X0, X1, X1
	VMOVQ    X1, AX
	LEAQ     -1(AX), CX
	ANDNQ    CX, AX, CX
	ANDQ     CX, DX

	// memo.find
	MOVQ  DX, CX
	IMULQ SCATTER, CX
	SHRQ  $(64-const_memoBits), CX

search:
	MOVWLZX memo_slots(MEMO)(CX*2), AX
	LEAL    (AX)(AX*2), AX
	CMPQ    DX, (memo_entries+memoEntry_key)(MEMO)(AX*8)
	JNE     otherWord

	// A memoEntry has 24 bytes, and its chess.SAN 16.
	VMOVDQU (memo_entries+memoEntry_san)(MEMO)(AX*8), X0
	LEAL    (COUNT)(COUNT*1), AX
	VMOVDQU X0, run_moves(RUN)(AX*8)
	ADDL    TEXT_AT, BX
	MOVL    BX, run_starts(RUN)(COUNT*4)
	INCL    COUNT
	BLSRQ   TOKENS, TOKENS
	JNE     token

nextChunk:
	ADDQ $CHUNK_SIZE, CHUNK
	ADDQ $CHUNK_SIZE, TEXT_AT
	JMP  chunk

otherWord:
	INCL  CX
	ANDL  $((1<<const_memoBits)-1), CX
	TESTL AX, AX
	JNE   search

stop:
	ADDQ BX, TEXT_AT
	JMP  done

lastChunk:
	TZCNTQ DX, DX
	BZHIQ  DX, TOKENS, TOKENS
	MOVQ   $0, limit-8(SP)
	JMP    tokens

giveBack:
	// The chunk may start within a token, but the last move does not.
	MOVQ  at+24(FP), TEXT_AT
	TESTL COUNT, COUNT
	JEQ   done
	DECL  COUNT
	MOVL  run_starts(RUN)(COUNT*4), TEXT_AT

done:
	VZEROUPPER
	MOVQ TEXT_AT, end+56(FP)
	MOVQ COUNT, length+64(FP)
	RET
