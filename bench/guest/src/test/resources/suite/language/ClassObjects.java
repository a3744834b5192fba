// What a class says of itself.
import static suite.Show.attempt;
import static suite.Show.show;

sealed interface Shape permits Dot {}

record Dot() implements Shape {}

enum Colour {
    RED
}

@interface Note {}

void main() {
    class Local {}
    for (Class<?> c : List.of(
            int.class,
            void.class,
            int[][].class,
            String[].class,
            Shape.class,
            Dot.class,
            Colour.class,
            Note.class,
            Local.class,
            new Object() {}.getClass(),
            Map.Entry.class)) {
        show(
                c,
                c.getSimpleName(),
                c.getCanonicalName(),
                c.getTypeName(),
                c.getPackageName(),
                c.descriptorString(),
                c.getModifiers(),
                c.getSuperclass(),
                c.getInterfaces(),
                c.getComponentType(),
                c.getEnclosingClass());
        show(
                c.isInterface(),
                c.isEnum(),
                c.isAnnotation(),
                c.isSealed(),
                c.isLocalClass(),
                c.isAnonymousClass(),
                c.isMemberClass(),
                Object.class.isAssignableFrom(c),
                c.isInstance(new Dot()));
    }
    attempt(() -> String.class.cast(1));
    attempt(() -> String.class.asSubclass(Number.class));
}
