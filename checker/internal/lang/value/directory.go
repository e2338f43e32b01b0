package value

import "sync/atomic"

// A directory finds a key among the members of a flat set in one probe. A set gets one once it has often been searched
// as a function's domain, as the fields of a record and the nodes of a system are.
type directory struct {
	slots    atomic.Pointer[[256]uint8] // by slotOf: a member's index plus one, 0 for none, or crowded
	searches atomic.Int32
}

const (
	crowded        = 255
	worthDirectory = 64 // searches
)

func slotOf(key Hash) uint8 { return uint8(key.Lo ^ key.Hi) }

// indexOfKey is indexOf for a flat set that is a domain.
func (s *set) indexOfKey(v Value) int {
	slots := s.directory.slots.Load()
	if slots == nil {
		if s.directory.searches.Add(1) == worthDirectory {
			s.directory.slots.Store(slotsOf(s.members))
		}
		return indexOf(s.members, v)
	}
	key := keyOf(v)
	switch slot := slots[slotOf(key)]; {
	case slot == crowded:
		return indexOf(s.members, v)
	case slot == 0 || keyOf(s.members[slot-1]) != key:
		return -1
	default:
		return int(slot - 1)
	}
}

// indexOfName is indexOfKey for a string.
func (s *set) indexOfName(name *String) int {
	if slots := s.directory.slots.Load(); slots != nil {
		if i := int(slots[slotOf(name.hash)]) - 1; uint(i) < uint(len(s.members)) {
			if member, ok := s.members[i].(*String); ok && member.hash == name.hash {
				return i
			}
		}
	}
	return s.indexOfKey(name)
}

func slotsOf(members []Value) *[256]uint8 {
	slots := new([256]uint8)
	for i, member := range members {
		if slot := &slots[slotOf(keyOf(member))]; *slot == 0 {
			*slot = uint8(i + 1)
		} else {
			*slot = crowded
		}
	}
	return slots
}
