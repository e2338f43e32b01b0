package timeline

// Check is the method of checker.Checker that takes a Recording. Package checker sets it once, as it starts: exporting
// the method would make Recording part of the public API. Its type cannot be named below that package.
var Check any
