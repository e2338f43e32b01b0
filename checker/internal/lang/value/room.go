package value

// withRoom allocates a T and room for n values, in one piece if n is small: that halves the allocations of most
// steps, and the parts of a value then lie beside its hash.
func withRoom[T any](n int) (*T, []Value) {
	switch n {
	case 1:
		both := new(beside[T, [1]Value])
		return &both.head, both.room[:]
	case 2:
		both := new(beside[T, [2]Value])
		return &both.head, both.room[:]
	case 3:
		both := new(beside[T, [3]Value])
		return &both.head, both.room[:]
	case 4:
		both := new(beside[T, [4]Value])
		return &both.head, both.room[:]
	case 5, 6:
		both := new(beside[T, [6]Value])
		return &both.head, both.room[:n:n]
	case 7, 8:
		both := new(beside[T, [8]Value])
		return &both.head, both.room[:n:n]
	}
	return new(T), make([]Value, n)
}

type beside[T, Room any] struct {
	head T
	room Room
}

// insertInto fills room with list and v, which goes at index i.
func insertInto(room, list []Value, i int, v Value) []Value {
	copy(room, list[:i])
	room[i] = v
	copy(room[i+1:], list[i:])
	return room
}

// removeInto fills room with all of list but index i.
func removeInto(room, list []Value, i int) []Value {
	copy(room, list[:i])
	copy(room[i:], list[i+1:])
	return room
}
