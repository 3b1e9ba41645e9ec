module github.com/referee/referee/bench

go 1.26.0

require (
	github.com/corentings/chess/v2 v2.3.2
	github.com/referee/referee v0.0.0
)

replace github.com/referee/referee => ../

require (
	golang.org/x/exp v0.0.0-20250128182459-e0ece0dbea4c // indirect
	golang.org/x/sys v0.51.0 // indirect
)
