// Plain, inherited and scoped values.
import static suite.Crowd.litter;
import static suite.Crowd.together;
import static suite.Show.show;

void main() throws Exception {
    ThreadLocal<StringBuilder> own = ThreadLocal.withInitial(StringBuilder::new);
    InheritableThreadLocal<String> inherited = new InheritableThreadLocal<>();
    ScopedValue<String> scoped = ScopedValue.newInstance();
    inherited.set("parent");
    String[] results = new String[3];
    together(3, index -> ScopedValue.where(scoped, "scope" + index).run(() -> {
        for (int round = 0; round < 5; round++) {
            own.get().append(index + ThreadLocalRandom.current().nextInt(1));
            litter(200);
        }
        inherited.set(inherited.get() + index);
        results[index] = own.get() + " " + inherited.get() + " " + scoped.get();
    }));
    show(results, own.get().length(), inherited.get(), scoped.isBound());
    inherited.remove();
}
