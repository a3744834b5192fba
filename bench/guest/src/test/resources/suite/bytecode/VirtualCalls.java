// One site sees one receiver class, then many.
import static suite.Show.show;

static class Animal {
    String sound() {
        return "?";
    }

    private String own() {
        return "animal";
    }

    String both() {
        return own() + sound();
    }
}

static class Dog extends Animal {
    String sound() {
        return "woof";
    }

    String own() {
        return "dog";
    }
}

static class Puppy extends Dog {
    String sound() {
        return super.sound() + "ie";
    }
}

static class Fish extends Animal {}

void main() {
    for (int kind : new int[] {0, 0, 1, 0, 2, 3, 4, 1, 2}) {
        Animal animal = switch (kind) {
            case 0 -> new Animal();
            case 1 -> new Dog();
            case 2 -> new Puppy();
            case 3 -> new Fish();
            default ->
                new Puppy() {
                    String sound() {
                        return "!" + super.sound();
                    }
                };
        };
        show(animal.both());
    }
}
