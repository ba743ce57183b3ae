# A thin front for meson. Each target first installs the Debian packages that it lacks.

PREFIX ?= $(or $(prefix),/usr/local)
WERROR ?= false
# WINDOW=no leaves out the window client, and with it SDL and X.
WINDOW ?= yes
PYTEST = pytest-3 -q -rs -n 3 --dist loadgroup -p no:cacheprovider tests/end_to_end

PACKAGES = build $(if $(filter yes,$(WINDOW)),window)
OPTIONS = --prefix=$(PREFIX) -Dwerror=$(WERROR) \
	-Dwindow=$(if $(filter yes,$(WINDOW)),auto,disabled)

# $(call configure,FOLDER,OPTIONS)
configure = if [ -e $(1)/build.ninja ]; then meson configure $(1) $(2); else meson setup $(1) $(2); fi

.PHONY: all with-tests run test sanitize lint fuzz bench trials deb install clean
.NOTPARALLEL:

all:
	@.ci/setup $(PACKAGES)
	@$(call configure,build,$(OPTIONS))
	ninja -C build server/rookeryd client/rookery db/admin/rookery-admin db/rookery-admin

with-tests: all
	ninja -C build

# For example: make run ARGS="worlds/campus.yaml --listen 0.0.0.0"
run: all
	build/server/rookeryd $(ARGS)

test: with-tests
	@.ci/setup test
	meson test -C build --print-errorlogs
	$(PYTEST)

sanitize:
	@.ci/setup $(PACKAGES) test
	@$(call configure,build-sanitize,$(OPTIONS) -Dbuildtype=debugoptimized -Doptimization=1 \
		-Db_sanitize=address$(comma)undefined -Dc_args=-fno-sanitize-recover=all)
	ninja -C build-sanitize
	meson test -C build-sanitize --print-errorlogs --timeout-multiplier 5
	ROOKERY_BUILD=build-sanitize $(PYTEST)

lint: with-tests
	@.ci/setup lint
	.ci/lint

# For example: make fuzz ARGS="60 manifest"
fuzz:
	@.ci/setup build fuzz
	tests/fuzz/run.sh $(ARGS)

bench: with-tests
	@.ci/setup test bench
	tests/bench/run.py $(ARGS)

# It takes hours. For a short one: KILLS=50 make trials ARGS="-k kills"
trials: with-tests
	@.ci/setup test trials
	nice -n 10 pytest-3 -q -s -p no:cacheprovider tests/trials/long.py \
		tests/trials/*_limits.py $(ARGS)

deb:
	@.ci/setup $(PACKAGES) deb
	$(if $(filter yes,$(WINDOW)),,DEB_BUILD_PROFILES=pkg.rookery.nowindow) server/packaging/build.sh build-deb

install: all
	meson install -C build --no-rebuild

clean:
	rm -rf build build-*

comma = ,
