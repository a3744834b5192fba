// Marker interfaces, bridges and the casts of erased arguments.
import static suite.Show.attempt;
import static suite.Show.show;

interface Marker {}

interface General<T> {
    T get(T value);
}

interface Special {
    String get(String value);
}

interface Both extends General<String>, Special {}

@SuppressWarnings({"rawtypes", "unchecked"})
void main() {
    Object marked = (Runnable & Marker & Serializable) () -> show("ran");
    ((Runnable) marked).run();
    show(marked instanceof Marker, marked instanceof Serializable);
    Both both = text -> text + "!";
    show(((General<String>) both).get("a"), ((Special) both).get("b"));
    attempt(() -> ((General) both).get(1));
}
