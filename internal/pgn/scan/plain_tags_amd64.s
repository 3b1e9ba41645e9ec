//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define BYTES    SI
#define AT       DI
#define LIMIT    R8
#define COUNT    R9
#define TAG      R10
#define NAME_END R11

#define ZEROS    X8
#define BRACKETS X9
#define CONTROLS X10
#define QUOTES   X11
#define SIXES    X12

// FILL puts a byte in every lane.
#define FILL(c, lanes) MOVQ $(c*0x0101010101010101), AX; MOVQ AX, lanes; PUNPCKLQDQ lanes, lanes

// STOPS marks which of 16 bytes are quotes or control characters.
#define STOPS(bytes, marks) MOVOU bytes, X0; MOVO X0, X1; PMINUB CONTROLS, X1; PCMPEQB X0, X1; PCMPEQB QUOTES, X0; POR X1, X0; PMOVMSKB X0, marks

// STOPS_FROM marks 32 bytes in BX.
#define STOPS_FROM(at) STOPS((BYTES)(at*1), BX); STOPS(16(BYTES)(at*1), CX); SHLL $16, CX; ORL CX, BX

// func findTags(text []byte, at int, tags []PlainTag) (count int)
TEXT ·findTags(SB), NOSPLIT, $0-64
	MOVQ text_base+0(FP), BYTES
	MOVQ text_len+8(FP), LIMIT
	SUBQ $const_tagMargin, LIMIT
	MOVQ at+24(FP), AT
	MOVQ tags_base+32(FP), TAG
	XORL COUNT, COUNT
	FILL('0', ZEROS)
	FILL(6, SIXES)
	FILL(0x5f, BRACKETS)
	FILL(0x1f, CONTROLS)
	FILL('"', QUOTES)

next:
	CMPQ COUNT, tags_len+40(FP)
	JGE  done
	CMPQ AT, LIMIT
	JGT  done
	CMPB (BYTES)(AT*1), $'\r'
	JNE  lineFeed
	INCQ AT

lineFeed:
	CMPB (BYTES)(AT*1), $'\n'
	JNE  bracket
	INCQ AT

bracket:
	CMPB    (BYTES)(AT*1), $'['
	JNE     done
	MOVBLZX 1(BYTES)(AT*1), AX
	ORL     $0x20, AX
	SUBL    $'a', AX
	CMPL    AX, $25
	JHI     done

	// nameStops, for up to 16 bytes. The comparison is signed, so it also stops at what is not ASCII.
	MOVOU    1(BYTES)(AT*1), X0
	MOVO     ZEROS, X1
	PCMPGTB  X0, X1
	POR      SIXES, X0
	PCMPEQB  BRACKETS, X0
	POR      X1, X0
	PMOVMSKB X0, AX
	ORL      $(1<<16), AX
	TZCNTL   AX, AX
	LEAQ     1(AT)(AX*1), NAME_END
	CMPW     (BYTES)(NAME_END*1), $('"'<<8|' ')
	JNE      done

	// The value ends at the second stop, since the first is its opening quote.
	MOVQ AT, DX
	STOPS_FROM(DX)
	LEAL -1(BX), AX
	ANDL AX, BX
	JNE  valueStops
	LEAQ const_tagSpan(AT), AX

valueGoesOn:
	ADDQ $32, DX
	CMPQ DX, AX
	JEQ  done
	STOPS_FROM(DX)
	JEQ  valueGoesOn

valueStops:
	TZCNTL BX, BX
	ADDQ   BX, DX
	CMPW   (BYTES)(DX*1), $(']'<<8|'"')
	JNE    done
	CMPB   -1(BYTES)(DX*1), $'\\'
	JEQ    done

	MOVQ AT, PlainTag_Start(TAG)
	MOVQ NAME_END, PlainTag_NameEnd(TAG)
	LEAQ 2(DX), AT
	MOVQ AT, PlainTag_End(TAG)
	ADDQ $PlainTag__size, TAG
	INCQ COUNT
	JMP  next

done:
	MOVQ COUNT, count+56(FP)
	RET
