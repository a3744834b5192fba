// Views, iterators and concurrent modification.
import static suite.Show.perform;
import static suite.Show.show;

void main() {
    for (List<Integer> list : List.<List<Integer>>of(
            new ArrayList<>(), new LinkedList<>(), new Vector<>(), new CopyOnWriteArrayList<>())) {
        for (int i = 0; i < 15; i++) {
            list.add(i / 2, i);
        }
        list.subList(2, 5).clear();
        list.removeIf(n -> n % 4 == 0);
        Collections.rotate(list, 2);
        show(list, list.reversed(), list.hashCode(), list.toArray(new Number[0]));
        perform(() -> {
            for (Integer n : list) {
                list.add(n);
            }
        });
    }
}
