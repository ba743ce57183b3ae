# A thin front for meson. Each target first installs the Debian packages that it lacks.

PREFIX ?= /usr/local
WERROR ?= false
# WINDOW=no leaves out the window client, and with it SDL and X.
WINDOW ?= yes
PYTEST = pytest-3 -q -rs -n 3 --dist loadgroup -p no:cacheprovider tests/end_to_end

PACKAGES = build $(if $(filter yes,$(WINDOW)),window)
OPTIONS = --prefix=$(PREFIX) -Dwerror=$(WERROR) \
	-Dwindow=$(if $(filter yes,$(WINDOW)),auto,disabled)

# $(call build,FOLDER,OPTIONS)
build = if [ -e $(1)/build.ninja ]; then meson configure $(1) $(2); else meson setup $(1) $(2); fi \
	&& meson compile -C $(1)

.PHONY: all run test sanitize lint fuzz bench trials install clean
.NOTPARALLEL:

all:
	@.ci/setup $(PACKAGES)
	@$(call build,build,$(OPTIONS))

# For example: make run ARGS="worlds/campus.yaml --listen 0.0.0.0"
run: all
	build/server/rookeryd $(ARGS)

test: all
	@.ci/setup test
	meson test -C build --print-errorlogs
	$(PYTEST)

sanitize:
	@.ci/setup $(PACKAGES) test
	@$(call build,build-sanitize,$(OPTIONS) -Dbuildtype=debugoptimized -Doptimization=1 \
		-Db_sanitize=address$(comma)undefined -Dc_args=-fno-sanitize-recover=all)
	meson test -C build-sanitize --print-errorlogs --timeout-multiplier 5
	ROOKERY_BUILD=build-sanitize $(PYTEST)

lint: all
	@.ci/setup lint
	.ci/lint

# For example: make fuzz ARGS="60 manifest"
fuzz:
	@.ci/setup build fuzz
	tests/fuzz/run.sh $(ARGS)

bench: all
	@.ci/setup bench
	tests/bench/run.py $(ARGS)

# About 45 minutes. For just one: make trials ARGS="-k kills"
trials: all
	@.ci/setup test
	nice -n 10 pytest-3 -q -s -p no:cacheprovider tests/trials/long.py $(ARGS)

install: all
	meson install -C build

clean:
	rm -rf build build-*

comma = ,
