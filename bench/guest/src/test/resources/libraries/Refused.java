// Tries one thing that a guest cannot do. No handler may hide the stop.
native void foreign();

void main(String[] arguments) {
    try {
        switch (arguments[0]) {
            case "loader" ->
                new ClassLoader() {
                    @Override
                    protected Class<?> findClass(String name) {
                        return defineClass(name, new byte[0], 0, 0);
                    }
                }.loadClass("Generated");
            case "library" -> System.loadLibrary("none");
            case "native" -> foreign();
            case "socket" -> SocketChannel.open().close();
            case "handle" -> MethodHandles.lookup().findVirtual(String.class, "length", MethodType.methodType(int.class));
            default -> new ProcessBuilder("true").start();
        }
    } catch (Throwable e) {
        e.printStackTrace();
    }
}
