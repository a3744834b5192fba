// Calendar arithmetic without a clock or a zone.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    LocalDate leap = LocalDate.of(2024, 2, 29);
    show(
            leap.plusYears(1),
            leap.getDayOfWeek(),
            Period.between(leap, LocalDate.of(2030, 1, 1)),
            Duration.ofSeconds(100_000),
            leap.atTime(23, 59).plusMinutes(2));
    attempt(() -> LocalDate.of(2023, 2, 29));
}
