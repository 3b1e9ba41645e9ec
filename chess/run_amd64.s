//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The comments name the Go that each part stands for. A test holds the two together.

#define P        DI
#define MOVE     SI
#define STEP     R8
#define OURS     R9
#define THEIRS   R10
#define APPROACH R12
#define TO       R13
#define ORIGIN   R14
#define OCCUPIED R15
#define FROM     CX

// SIDE points at the first approach of the side to move.
#define SIDE R11

#define BY_ROLE(role) (Position_byRole+8*role)(P)

// GEOMETRY points DX at that of a square.
#define GEOMETRY(square) IMUL3L $geometry__size, square, DX; ADDQ geometries-16(SP), DX

// GATHER adds to BX the pieces of a role that stand on some squares.
#define GATHER(role, squares)         MOVQ BY_ROLE(role), AX; ANDQ squares, AX; ORQ AX, BX
#define GATHER_SLIDERS(role, squares) MOVQ BY_ROLE(role), AX; ORQ BY_ROLE(const_Queen), AX; ANDQ squares, AX; ORQ AX, BX

// func applyOrdinary(p *Position, moves []SAN, steps []step) (played int)
TEXT ·applyOrdinary(SB), NOSPLIT, $24-64
	MOVQ    p+0(FP), P
	MOVQ    moves_base+8(FP), MOVE
	MOVQ    steps_base+32(FP), STEP
	MOVQ    moves_len+16(FP), AX
	IMULQ   $SAN__size, AX
	ADDQ    MOVE, AX
	MOVQ    AX, end-8(SP)
	LEAQ    ·geometries(SB), AX
	MOVQ    AX, geometries-16(SP)
	MOVBLZX Position_turn(P), AX
	MOVQ    Position_byColor(P)(AX*8), OURS
	IMUL3L  $approach__size, AX, SIDE
	XORL    $1, AX
	MOVQ    Position_byColor(P)(AX*8), THEIRS
	LEAQ    ·approaches(SB), AX
	ADDQ    AX, SIDE
	LEAQ    approach__size(AX), BX
	XORQ    AX, BX
	MOVQ    BX, otherSide-24(SP)

next:
	CMPQ MOVE, end-8(SP)
	JEQ  done

	// findOrdinary: which pieces could come to the target, and may they land there? The promotion lies just after the form.
	MOVBLZX SAN_to(MOVE), TO
	MOVWLZX SAN_form(MOVE), AX
	CMPL    AX, $const_pawnCapture
	JHI     done
	IMUL3L  $(2*approach__size), AX, APPROACH
	ADDQ    SIDE, APPROACH
	MOVBLZX approach_role(APPROACH), AX
	MOVQ    SAN_from(MOVE), ORIGIN
	ANDQ    approach_origins(APPROACH)(TO*8), ORIGIN
	ANDQ    OURS, ORIGIN
	ANDQ    Position_byRole(P)(AX*8), ORIGIN
	JEQ     done
	MOVBLZX Position_board(P)(TO*1), BX
	MOVL    approach_lands(APPROACH), AX
	BTL     BX, AX
	JCC     done

	LEAQ   (OURS)(THEIRS*1), OCCUPIED
	GEOMETRY(TO)
	TZCNTQ ORIGIN, FROM
	LEAQ   -1(ORIGIN), AX
	ANDQ   ORIGIN, AX
	JNE    several

one:
	TESTQ OCCUPIED, geometry_between(DX)(FROM*8)
	JNE   done

found:
	// From here on ORIGIN holds both squares.
	MOVQ OCCUPIED, step_occupied(STEP)
	XORQ ORIGIN, OCCUPIED
	ORQ  geometry_itself(DX), OCCUPIED
	ORQ  geometry_itself(DX), ORIGIN

	// attackersOnEmptyBoard, of the king's square after the move.
	MOVQ    BY_ROLE(const_King), AX
	ANDQ    OURS, AX
	BTSQ    $63, AX
	TZCNTQ  AX, AX
	CMPB    approach_role(APPROACH), $const_King
	CMOVLEQ TO, AX
	GEOMETRY(AX)
	MOVBLZX approach_color(APPROACH), AX
	MOVQ    BY_ROLE(const_Pawn), BX
	ANDQ    geometry_pawn(DX)(AX*8), BX
	GATHER(const_Knight, geometry_knight(DX))
	GATHER(const_King, geometry_king(DX))
	GATHER_SLIDERS(const_Bishop, geometry_diagonals(DX))
	GATHER_SLIDERS(const_Rook, geometry_straights(DX))
	BTRQ    TO, BX
	ANDQ    THEIRS, BX
	JEQ     legal

areBlocked:
	TZCNTQ BX, AX
	TESTQ  OCCUPIED, geometry_between(DX)(AX*8)
	JEQ    done
	LEAQ   -1(BX), AX
	ANDQ   AX, BX
	JNE    areBlocked

legal:
	// step.record. The first store also clears the move's promotion and kind.
	MOVL    FROM, (step_move+Move_from)(STEP)
	MOVB    TO, (step_move+Move_to)(STEP)
	MOVBLZX Position_board(P)(TO*1), BX
	MOVB    BX, step_displaced(STEP)
	MOVBLZX Position_passed(P), AX
	MOVB    AX, step_passed(STEP)
	MOVL    Position_halfmoves(P), DX
	MOVL    DX, step_halfmoves(STEP)
	MOVQ    Position_castling(P), AX
	MOVQ    AX, step_castling(STEP)

	// endTurn. A king's move takes the right from each of its side's rooks.
	TESTQ AX, AX
	JEQ   noRights
	MOVQ  approach_movesKing(APPROACH), AX
	ANDQ  OURS, AX
	ORQ   ORIGIN, AX
	NOTQ  AX
	ANDQ  AX, Position_castling(P)

noRights:
	MOVBLZX approach_passes(APPROACH)(FROM*1), AX
	ANDB    approach_passes(APPROACH)(TO*1), AX
	MOVB    AX, Position_passed(P)
	INCL    DX
	ANDL    approach_keepsClock(APPROACH), DX

	// moveOrdinary
	MOVBLZX approach_piece(APPROACH), AX
	MOVB    AX, Position_board(P)(TO*1)
	MOVB    $const_NoPiece, Position_board(P)(FROM*1)
	XORL    CX, CX
	MOVQ    ORIGIN, AX
	ANDQ    THEIRS, AX
	CMOVLNE CX, DX
	MOVL    DX, Position_halfmoves(P)
	ANDL    $7, BX
	XORQ    AX, Position_byRole(P)(BX*8)
	MOVBLZX approach_role(APPROACH), BX
	XORQ    ORIGIN, Position_byRole(P)(BX*8)
	XORQ    THEIRS, AX
	MOVQ    OURS, THEIRS
	XORQ    ORIGIN, THEIRS
	MOVQ    AX, OURS
	XORQ    otherSide-24(SP), SIDE
	ADDQ    $SAN__size, MOVE
	ADDQ    $step__size, STEP

	// mayBeDrawn
	CMPL DX, $(4*const_pliesToRepeat)
	JGE  done
	CMPQ BY_ROLE(const_Pawn), $0
	JNE  next
	MOVQ BY_ROLE(const_Rook), AX
	ORQ  BY_ROLE(const_Queen), AX
	JNE  next

done:
	// A SAN has 16 bytes.
	SUBQ    moves_base+8(FP), MOVE
	SHRQ    $4, MOVE
	MOVQ    MOVE, played+56(FP)
	ADDL    MOVE, Position_ply(P)
	MOVBLZX (2*approach__size+approach_color)(SIDE), AX
	MOVB    AX, Position_turn(P)
	MOVQ    OURS, Position_byColor(P)(AX*8)
	XORL    $1, AX
	MOVQ    THEIRS, Position_byColor(P)(AX*8)
	RET

several:
	// There must be just two, of which just one is blocked. AX holds the second.
	LEAQ   -1(AX), BX
	TESTQ  AX, BX
	JNE    done
	XORQ   AX, ORIGIN
	TZCNTQ AX, BX
	TESTQ  OCCUPIED, geometry_between(DX)(BX*8)
	JNE    one
	TESTQ  OCCUPIED, geometry_between(DX)(FROM*8)
	JEQ    done
	MOVQ   AX, ORIGIN
	MOVL   BX, FROM
	JMP    found
