"""Answer the guide's four questions without Referee: questions.py GAMES POINTS. A blank line follows each answer."""

import collections
import csv
import sys

import moves


def show(groups, *summaries):
    for key, values in sorted(groups.items()):
        print(*(str(cell).lower() if isinstance(cell, bool) else cell for cell in (*key, *(f(values) for f in summaries))), sep=",")
    print()


def mean(values):
    return sum(values) / len(values)


blunders, replies, saved, speeds = (collections.defaultdict(list) for _ in range(4))
for game in moves.games_in(sys.argv[1], sys.maxsize):
    nodes = list(game.mainline())
    for before, node in zip(nodes, nodes[1:]):
        scores = [each.eval() and each.eval().pov(before.turn()).score() for each in (before, node)] if node.eval() else [None]
        if None not in scores and node.clock() is not None:
            rating = int(game.headers["WhiteElo" if before.turn() else "BlackElo"])
            blunders[rating // 400 * 400, node.clock() < 30].append(scores[0] - scores[1] >= 200)
    if len(nodes) > 1 and nodes[0].san() == "e4":
        replies[(nodes[1].san(),)].append({"1-0": 0, "0-1": 1}.get(game.headers["Result"], 0.5))

with open(sys.argv[2], encoding="utf-8") as file:
    for row in csv.DictReader(file):
        if row["PointWinner"] == "0":
            continue
        is_break_point = "1" in (row["P1BreakPoint"], row["P2BreakPoint"])
        if is_break_point:
            saved[(int(row["SetNo"]),)].append("1" not in (row["P1BreakPointWon"], row["P2BreakPointWon"]))
        if int(row["Speed_KMH"]) > 0:
            speeds[(is_break_point,)].append(int(row["Speed_KMH"]))

show(blunders, len, mean)
show(replies, len, mean)
show(saved, len, sum)
show(speeds, mean)
