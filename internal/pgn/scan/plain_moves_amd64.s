//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define BYTES   SI
#define START   DI
#define WORD_   DX
#define RUN     R10
#define MEMO    R12
#define SCATTER R13
#define NUMBERS R14
#define ENDS    X1

// TOKEN counts up to 0, which stands for TOKENS_END.
#define TOKEN      BX
#define TOKENS_END R8

// TWICE is twice the run's length, since a chess.SAN and a plainNumber each have 16 bytes.
#define TWICE R9

// This holds each byte that ends a word at the index of its low four bits.
DATA ends<>+0(SB)/8, $0x20
DATA ends<>+8(SB)/8, $0x00000d00000a2900
GLOBL ends<>(SB), RODATA, $16

// func readTokens(text []byte, tokens []int32, numbers *runNumbers, memo *memo, run *run) (read int)
TEXT ·readTokens(SB), NOSPLIT, $0-80
	MOVQ text_base+0(FP), BYTES
	MOVQ tokens_base+24(FP), TOKENS_END
	MOVQ tokens_len+32(FP), TOKEN
	LEAQ (TOKENS_END)(TOKEN*4), TOKENS_END
	MOVQ numbers+48(FP), NUMBERS
	MOVQ memo+56(FP), MEMO
	MOVQ run+64(FP), RUN
	MOVQ $const_scatter, SCATTER
	VMOVDQU ends<>(SB), ENDS
	MOVQ run_length(RUN), TWICE
	ADDQ TWICE, TWICE
	NEGQ TOKEN
	JEQ  done

token:
	MOVL (TOKENS_END)(TOKEN*4), START
	MOVQ (BYTES)(START*1), WORD_
	CMPB WORD_, $'@'
	JLT  number

word:
	// The key is the bytes before the first that ends a word.
	VMOVQ    (BYTES)(START*1), X0
	VPSHUFB  X0, ENDS, X2
	VPCMPEQB X0, X2, X2
	VMOVQ    X2, AX
	TZCNTQ   AX, AX
	BZHIQ    AX, WORD_, WORD_

	// memo.find. A memoEntry has 24 bytes.
	MOVQ  WORD_, CX
	IMULQ SCATTER, CX
	SHRQ  $(64-const_memoBits), CX

search:
	MOVWLZX memo_slots(MEMO)(CX*2), AX
	LEAL    (AX)(AX*2), AX
	CMPQ    WORD_, (memo_entries+memoEntry_key)(MEMO)(AX*8)
	JNE     otherWord
	VMOVDQU (memo_entries+memoEntry_san)(MEMO)(AX*8), X0
	VMOVDQU X0, run_moves(RUN)(TWICE*8)
	MOVL    START, run_starts(RUN)(TWICE*2)
	ADDL    $2, TWICE
	INCQ    TOKEN
	JNE     token
	JMP     done

number:
	// plainNumber.sizeIn
	ANDL plainNumber_mask(NUMBERS)(TWICE*8), WORD_
	NOTL WORD_
	CMPL WORD_, plainNumber_unlike(NUMBERS)(TWICE*8)
	JNE  done
	INCQ TOKEN
	JEQ  done
	MOVL (TOKENS_END)(TOKEN*4), START
	MOVQ (BYTES)(START*1), WORD_
	CMPB WORD_, $'@'
	JGE  word
	JMP  number

otherWord:
	INCL  CX
	ANDL  $((1<<const_memoBits)-1), CX
	TESTL AX, AX
	JNE   search

done:
	SHRQ $1, TWICE
	MOVQ TWICE, run_length(RUN)
	ADDQ tokens_len+32(FP), TOKEN
	MOVQ TOKEN, read+72(FP)
	RET
