//go:build !purego

#include "textflag.h"

#define BYTES   SI
#define END     DI
#define FEEDS   Y8
#define RETURNS Y9

#define SPREAD(c, lanes) MOVL $c, AX; VMOVD AX, X0; VPBROADCASTB X0, lanes

// func countLinesWithAVX2(b []byte, size int) (lines int)
TEXT ·countLinesWithAVX2(SB), NOSPLIT, $0-40
	MOVQ b_base+0(FP), BYTES
	MOVQ size+24(FP), END
	ADDQ BYTES, END
	XORL BX, BX
	SPREAD('\n', FEEDS)
	SPREAD('\r', RETURNS)

next:
	// A line ends at each LF, and at each CR with no LF after it.
	VPCMPEQB  (BYTES), RETURNS, Y0
	VPCMPEQB  1(BYTES), FEEDS, Y1
	VPANDN    Y0, Y1, Y0
	VPCMPEQB  (BYTES), FEEDS, Y1
	VPOR      Y0, Y1, Y0
	VPMOVMSKB Y0, AX
	POPCNTL   AX, AX
	ADDQ      AX, BX
	ADDQ      $32, BYTES
	CMPQ      BYTES, END
	JNE       next
	VZEROUPPER
	MOVQ      BX, lines+32(FP)
	RET
