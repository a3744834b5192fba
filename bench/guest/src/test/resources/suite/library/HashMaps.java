// Resizing, and bins that become trees.
import static suite.Show.show;

record Clash(int id) implements Comparable<Clash> {
    public int hashCode() {
        return 1;
    }

    public int compareTo(Clash other) {
        return id - other.id;
    }
}

void main() {
    Map<Object, Integer> map = new HashMap<>();
    for (int i = 0; i < 40; i++) {
        map.merge("k" + i % 25, i, Integer::sum);
    }
    map.put(null, 0);
    show(map);
    Map<Clash, Integer> tree = new HashMap<>();
    for (int i = 0; i < 30; i++) {
        tree.put(new Clash(i * 7 % 30), i);
    }
    tree.remove(new Clash(4));
    show(tree.values(), tree.get(new Clash(9)));
}
