package liveness

// A component is the edges of a strongly connected part of a product, in ascending order. It has at least one.
type component []int32

// tarjan has the marks of Tarjan's algorithm, by node. They are zero between its runs.
type tarjan []mark

type mark struct {
	next int32 // the position, plus one, of the node's next edge to follow; 0 if it has none
	// low is the least height on the stack that the node is known to reach. Once its component is complete, it is the
	// negated number of that. It is 0 for a node that was not visited.
	low int32
}

// components returns those that some of the edges form, the nearest to an initial state first. The edges ascend.
func (p *product) components(edges []int32) []component {
	if p.tarjan == nil {
		p.tarjan = make(tarjan, len(p.nodes))
	}
	marks := p.tarjan
	for i := len(edges) - 1; i >= 0; i-- {
		marks[p.edges[edges[i]].from].next = int32(i + 1)
	}
	sizes := make([]int32, p.number(edges)+1)
	inside := func(e int32) int32 {
		if low := marks[p.edges[e].from].low; low == marks[p.edges[e].to].low {
			return -low
		}
		return 0
	}
	for _, e := range edges {
		sizes[inside(e)]++
	}
	room, places, found := make([]int32, len(edges)-int(sizes[0])), make([]int32, len(sizes)), []component{}
	for _, e := range edges {
		number := inside(e)
		if number == 0 {
			continue
		}
		if places[number] == 0 {
			found, room = append(found, room[:0:sizes[number]]), room[sizes[number]:]
			places[number] = int32(len(found))
		}
		found[places[number]-1] = append(found[places[number]-1], e)
	}
	for _, e := range edges {
		marks[p.edges[e].from], marks[p.edges[e].to] = mark{}, mark{}
	}
	return found
}

// number gives each node that the edges touch the number of its component, and returns how many there are.
func (p *product) number(edges []int32) (count int32) {
	type call struct{ node, height int32 }
	var calls []call
	var stack []int32
	marks := p.tarjan
	visit := func(node int32) {
		p.poll()
		stack = append(stack, node)
		calls, marks[node].low = append(calls, call{node, int32(len(stack))}), int32(len(stack))
	}
	for _, root := range edges {
		if marks[p.edges[root].from].low == 0 {
			visit(p.edges[root].from)
		}
		for len(calls) > 0 {
			at := calls[len(calls)-1]
			m := &marks[at.node]
			if m.next > 0 && int(m.next) <= len(edges) && p.edges[edges[m.next-1]].from == at.node {
				// An edge to a new node is looked at again when that call has returned.
				if to := p.edges[edges[m.next-1]].to; marks[to].low == 0 {
					visit(to)
				} else if m.next++; marks[to].low > 0 {
					m.low = min(m.low, marks[to].low)
				}
				continue
			}
			if calls = calls[:len(calls)-1]; m.low == at.height {
				count++
				for _, member := range stack[at.height-1:] {
					marks[member].low = -count
				}
				stack = stack[:at.height-1]
			}
		}
	}
	return count
}
