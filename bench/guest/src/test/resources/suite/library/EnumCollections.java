// Sets and maps that ask a class for its constants.
import static suite.Show.show;

enum Day {
    MON,
    TUE,
    WED,
    THU,
    FRI
}

void main() {
    EnumMap<Day, Integer> map = new EnumMap<>(Day.class);
    map.put(Day.FRI, 5);
    map.put(Day.MON, null);
    show(map, EnumSet.complementOf(EnumSet.range(Day.TUE, Day.THU)), EnumSet.allOf(TimeUnit.class));
}
