// Private lambda bodies and methods are reached by invokespecial.

import java.util.function.Supplier;

public class OldLambdas {
    interface Named {
        default Supplier<String> later() {
            return () -> "later " + name();
        }

        String name();
    }

    private String own() {
        return "own";
    }

    Supplier<String> both() {
        Supplier<String> own = this::own;
        return () -> own.get() + own();
    }

    public static void main(String[] arguments) {
        Named named = () -> "named";
        System.out.println(named.later().get() + new OldLambdas().both().get());
    }
}
