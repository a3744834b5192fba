// Deques that wrap, heaps and bit sets.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    Deque<Integer> deque = new ArrayDeque<>(2);
    Queue<Integer> heap = new PriorityQueue<>(Comparator.reverseOrder());
    BitSet bits = new BitSet();
    for (int i = 0; i < 25; i++) {
        deque.addFirst(i);
        deque.addLast(-i);
        heap.add(deque.pollLast() * 7 % 11);
        bits.flip(i * i);
    }
    show(deque, heap.poll(), heap, bits, bits.nextClearBit(0));
    attempt(() -> new ArrayDeque<>().pop());
}
