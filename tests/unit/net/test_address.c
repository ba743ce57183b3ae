#include "net/census.h"
#include "tests/unit/unit.h"

static struct address parsed(const char *text)
{
    struct address address;
    assert_true(address_parse(text, &address));
    return address;
}

static bool contains(const char *list, const char *text)
{
    struct networks networks = {0};
    struct address address = parsed(text);
    assert_true(networks_parse(&networks, list, NULL));
    bool found = networks_contain(&networks, &address);
    networks_free(&networks);
    return found;
}

static void networks_match_by_prefix(void **state)
{
    (void)state;
    assert_true(contains("192.0.2.1, 10.16.0.0/12", "10.31.255.255"));
    assert_false(contains("192.0.2.1, 10.16.0.0/12", "10.32.0.0"));
    assert_true(contains("192.0.2.1", "::ffff:192.0.2.1"));
    assert_true(contains("2001:db8::/32", "[2001:db8:1::1]:80"));
    assert_false(contains("0.0.0.0/0", "2001:db8::1"));
    assert_false(contains(NULL, "127.0.0.1"));
}

static void a_bad_network_is_named(void **state)
{
    (void)state;
    struct networks networks = {0};
    struct buffer fault = {0};
    assert_false(networks_parse(&networks, "::1,10.0.0.0/33", &fault));
    assert_contains(buffer_text(&fault), "\"10.0.0.0/33\"");
    networks_free(&networks);
    buffer_free(&fault);
}

static void ipv4_is_never_shown_as_ipv6(void **state)
{
    (void)state;
    char text[INET6_ADDRSTRLEN];
    struct address address = parsed("::ffff:127.0.0.9");
    address_text(&address, text);
    assert_string_equal(text, "127.0.0.9");
    assert_true(address_is_loopback(&address));
}

static void an_ipv6_subscriber_counts_as_one(void **state)
{
    (void)state;
    struct census census = {0};
    struct address addresses[] = {parsed("2001:db8::1"), parsed("2001:db8::2:3"),
                                  parsed("2001:db8:0:1::1"), parsed("192.0.2.1"),
                                  parsed("192.0.2.2")};
    for (size_t index = 0; index < 5; index++)
        census_add(&census, &addresses[index]);
    for (size_t index = 0; index < 5; index++) {
        assert_int_equal(census_count(&census, &addresses[index]), index ? 1 : 2);
        census_remove(&census, &addresses[index]);
    }
    assert_null(census.tree);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(networks_match_by_prefix),
        cmocka_unit_test(a_bad_network_is_named),
        cmocka_unit_test(ipv4_is_never_shown_as_ipv6),
        cmocka_unit_test(an_ipv6_subscriber_counts_as_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
