//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This holds each brace and each sign of a NAG at the index of its low four bits. No byte matches 0xff.
DATA signs<>+0(SB)/8, $0x00000024000021ff
DATA signs<>+8(SB)/8, $0x3f007d007b000000
GLOBL signs<>(SB), RODATA, $16

// func markNotesWithAVX2(text []byte, masks []uint32)
TEXT ·markNotesWithAVX2(SB), NOSPLIT, $0-48
	MOVQ           text_base+0(FP), SI
	MOVQ           masks_base+24(FP), DI
	MOVQ           masks_len+32(FP), CX
	VBROADCASTI128 signs<>(SB), Y8
	MOVL           $' ', AX
	VMOVD          AX, X0
	VPBROADCASTB   X0, Y9

next:
	VMOVDQU   (SI), Y0
	VPSHUFB   Y0, Y8, Y1
	VPCMPEQB  Y0, Y1, Y1
	VPCMPEQB  Y0, Y9, Y2
	VPCMPEQB  1(SI), Y9, Y3
	VPAND     Y2, Y3, Y2
	VPOR      Y1, Y2, Y1
	VPMOVMSKB Y1, AX
	MOVL      AX, (DI)
	ADDQ      $const_maskSize, SI
	ADDQ      $4, DI
	DECQ      CX
	JNE       next
	VZEROUPPER
	RET
