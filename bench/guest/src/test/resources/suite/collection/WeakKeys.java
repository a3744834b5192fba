// A WeakHashMap forgets dead keys.
import static suite.Show.show;

void fill(Map<Object, String> map) {
    for (int i = 0; i < 10; i++) {
        map.put(new Object(), "dead");
    }
}

void main() throws Exception {
    Map<Object, String> map = new WeakHashMap<>();
    Object key = new Object();
    map.put(key, "kept");
    fill(map);
    for (int tries = 0; tries < 500 && map.size() > 1; tries++) {
        System.gc();
        Thread.sleep(2);
    }
    show(map.values(), map.get(key));
    Reference.reachabilityFence(key);
}
