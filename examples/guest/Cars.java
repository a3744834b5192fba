/** Two objects of one class, small enough to follow in memory line by line. */
public class Cars {
    static class Car {
        String colour;
        int number;

        void run() {
            System.out.println("The " + colour + " car " + number + " runs");
        }
    }

    public static void main(String[] args) {
        Car first = new Car();
        first.colour = "red";
        first.number = 4;
        first.run();

        Car second = new Car();
        second.colour = "blue";
        second.number = 8;
        second.run();
    }
}
