// What classes say of their nesting, their records and their generic types.
import static suite.Show.attempt;
import static suite.Show.show;

static class Box<T extends Comparable<? super T> & Serializable> extends AbstractList<T[]> {
    @Override
    public T[] get(int index) {
        return null;
    }

    @Override
    public int size() {
        return 0;
    }

    protected <E extends Exception> Map<? extends T, int[]> convert(List<?> from, T... rest) throws E, IOException {
        class Local {}
        show(Local.class.getEnclosingMethod(), Local.class.getEnclosingClass(), Local.class.isLocalClass());
        return null;
    }
}

record Pair<A>(A first, List<? super A> rest, long size) {}

void main() throws Exception {
    new Box<String>().convert(null);
    show(Box.class.toGenericString(), Box.class.getGenericSuperclass(), Box.class.getTypeParameters()[0].getBounds());
    show(Stream.of(Box.class.getDeclaredMethods()).map(Method::toGenericString).sorted().toList());
    for (RecordComponent component : Pair.class.getRecordComponents()) {
        show(component, component.getGenericType(), component.getAccessor().invoke(new Pair<>("a", List.of(), 3)));
    }
    show((Object) Pair.class.getDeclaredConstructors()[0].getParameters());
    show(getClass().getDeclaredClasses(), getClass().getNestMembers(), Pair.class.getNestHost());
    Runnable lambda = () -> {};
    show(lambda.getClass().getNestHost(), lambda.getClass().getDeclaredMethods().length, Pair.class.accessFlags());
    show(int[].class.getMethods().length, int.class.getDeclaredFields(), int[].class.getGenericInterfaces());
    show(new Object() {}.getClass().getEnclosingMethod(), Runnable.class.getMethods());
    StackWalker walker = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    attempt(walker::getCallerClass);
    attempt(() -> walker.walk(frames -> frames.limit(3)
            .map(frame -> frame + frame.getDescriptor() + frame.getDeclaringClass() + frame.getByteCodeIndex())
            .toList()));
}
