import org.junit.Test;

public class Misnamed {}
