"""Write python-chess's table of the moves of some games, with Referee's names for the columns: moves.py GAMES FILE"""

import collections
import csv
import sys

import chess.pgn
import chess.polyglot


def letter(piece_type):
    return chess.piece_symbol(piece_type).upper() if piece_type else None


def spent(node, increment):
    earlier = node.parent.parent
    if node.emt() is not None:
        return node.emt()
    if earlier is None or earlier.parent is None or None in (earlier.clock(), node.clock(), increment):
        return None
    return round(earlier.clock() - node.clock() + increment, 3)


def rows_of(game):
    board, rows = game.board(), []
    periods = game.time_control().parts
    stood, quiet = collections.Counter([board.epd()]), board.halfmove_clock
    for node in game.mainline():
        move, score = node.move, node.eval() and node.eval().white()
        row = {"event": len(rows) + 1, "side": chess.COLOR_NAMES[board.turn], "play": board.san(move), "uci": board.uci(move)}
        if move.drop == chess.PAWN:
            row["play"] = "P" + row["play"]  # both spellings are in use
        row["piece"] = letter(move.drop or board.piece_type_at(move.from_square))
        row["captured"] = letter(board.piece_type_at(move.to_square) or chess.PAWN) if board.is_capture(move) else None
        is_orthodox = board.uci_variant == "chess"
        row["before"] = board.fen() if is_orthodox else None
        board.push(move)
        row["check"] = str(board.is_check()).lower()
        row["key"] = f"{chess.polyglot.zobrist_hash(board):016x}" if is_orthodox else None
        row["clock"], row["spent"] = node.clock(), spent(node, periods[0].increment if periods else None)
        row["eval"], row["mate"] = score and score.score(), score and score.mate() or None
        row["nags"] = " ".join(f"${nag}" for nag in sorted(node.nags))
        row["comment"] = " ".join(node.comment.split())
        rows.append(row)
        stood[board.epd()] += 1
        quiet = max(quiet, board.halfmove_clock)
    whole = {"repetitions": max(stood.values()), "quiet_plies": quiet, "result": game.headers["Result"]}
    whole["has_clocks"] = str(any(row["clock"] is not None for row in rows)).lower()
    whole["has_evals"] = str(any(row["eval"] is not None or row["mate"] is not None for row in rows)).lower()
    return [row | whole for row in rows]


def games_in(path, most):
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        while most > 0 and (game := chess.pgn.read_game(file)):
            most -= 1
            yield game


if __name__ == "__main__":
    table = [row for game in games_in(sys.argv[2], int(sys.argv[1])) for row in rows_of(game)]
    writer = csv.DictWriter(sys.stdout, list(table[0]))
    writer.writeheader()
    writer.writerows(table)
