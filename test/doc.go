// Package test holds the tests of the project as a whole: that the docs work, that packages import only what they
// may, and that a release keeps what earlier ones promised.
package test
