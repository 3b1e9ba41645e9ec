//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define P        DI
#define OUT      SI
#define RANK     CX
#define SIZE     DX
#define LAYOUTS  R8
#define LAYOUT   AX
#define LETTERS  X8

// func shuffleBoard(p *Position, out *boardText, letters *rankText) (size int)
TEXT ·shuffleBoard(SB), NOSPLIT, $0-32
	MOVQ  p+0(FP), P
	MOVQ  out+8(FP), OUT
	MOVQ  letters+16(FP), AX
	MOVOU (AX), LETTERS
	LEAQ  ·rankLayouts(SB), LAYOUTS
	MOVL  $7, RANK
	XORL  SIZE, SIZE

rank:
	MOVBLZX Position_byColor(P)(RANK*1), LAYOUT
	ORB     (Position_byColor+8)(P)(RANK*1), LAYOUT
	IMULL   $rankLayout__size, LAYOUT
	MOVQ    Position_board(P)(RANK*8), X0
	MOVO    LETTERS, X1
	PSHUFB  X0, X1
	MOVOU   rankLayout_files(LAYOUTS)(LAYOUT*1), X0
	PSHUFB  X0, X1
	MOVOU   rankLayout_text(LAYOUTS)(LAYOUT*1), X0
	POR     X0, X1
	MOVOU   X1, (OUT)(SIZE*1)
	ADDQ    rankLayout_size(LAYOUTS)(LAYOUT*1), SIZE
	DECL    RANK
	JGE     rank

	MOVQ SIZE, size+24(FP)
	RET
