package main

import (
	"fmt"
	"html"
	"math"
	"os"
	"strings"
)

// A chart has groups of bars, each a speed in MB/s. The last bar of a group is Referee's.
type chart []group

type group struct {
	title string
	bars  []bar
}

type bar struct {
	label string
	speed float64
}

// The chart's measures, in pixels, but for the tick, in MB/s.
const (
	chartWidth = 720
	plotLeft   = 230
	plotWidth  = 450
	rowHeight  = 24
	tick       = 200
)

func (c chart) write(path string) error {
	rows, top := 0, 0.0
	for _, g := range c {
		rows += len(g.bars) + 1
		for _, b := range g.bars {
			top = max(top, math.Ceil(b.speed/tick)*tick)
		}
	}
	bottom := rows*rowHeight + rowHeight/2

	var svg strings.Builder
	add := func(format string, args ...any) { fmt.Fprintf(&svg, format+"\n", args...) }
	add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13" fill="#222">`, chartWidth, bottom+2*rowHeight)
	add(`<rect width="100%%" height="100%%" fill="#fff"/>`)
	for speed := 0.0; speed <= top; speed += tick {
		x := plotLeft + plotWidth*speed/top
		add(`<path d="M%.0f %dV%d" stroke="#ddd"/><text x="%.0[1]f" y="%[4]d" text-anchor="middle">%.0f</text>`, x, rowHeight, bottom, bottom+16, speed)
	}
	add(`<text x="%d" y="%d" text-anchor="middle">MB of PGN checked in a second</text>`, plotLeft+plotWidth/2, bottom+38)
	y := 0
	for _, g := range c {
		y += rowHeight
		add(`<text x="12" y="%d" font-weight="bold">%s</text>`, y, html.EscapeString(g.title))
		for i, b := range g.bars {
			color := "#999"
			if i == len(g.bars)-1 {
				color = "#1f6f54"
			}
			y += rowHeight
			add(`<text x="24" y="%d">%s</text><rect x="%d" y="%d" width="%.1f" height="16" fill="%s"/>`,
				y, html.EscapeString(b.label), plotLeft, y-13, plotWidth*b.speed/top, color)
		}
	}
	add(`</svg>`)
	return os.WriteFile(path, []byte(svg.String()), 0o644)
}
