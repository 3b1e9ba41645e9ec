package api

import (
	"fmt"
	"image/color"
	"net/http"
	"strings"

	"github.com/boombuler/barcode/qr"
)

const (
	maxQRBytes = 1000
	// quietZone is the white margin that the standard asks for, in modules.
	quietZone = 4
)

type qrText struct {
	Text string `json:"text"`
}

type qrCode struct {
	Size int    `json:"size" doc:"The width and height in modules, with the white margin."`
	Path string `json:"path" doc:"The dark modules, as the d of an SVG path to fill."`
}

func (s *Server) drawQR(c *call, in qrText) error {
	if in.Text == "" || len(in.Text) > maxQRBytes {
		return badRequest("text must have from 1 to %d bytes", maxQRBytes)
	}
	code, err := qr.Encode(in.Text, qr.M, qr.Unicode)
	if err != nil {
		return badRequest("the text does not fit in a QR code")
	}
	size := code.Bounds().Dx()
	var path strings.Builder
	for y := range size {
		for x := range size {
			if color.GrayModel.Convert(code.At(x, y)) == (color.Gray{}) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	return c.sendJSON(http.StatusOK, qrCode{Size: size + 2*quietZone, Path: path.String()})
}
