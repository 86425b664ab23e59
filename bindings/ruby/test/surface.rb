# frozen_string_literal: true

require "thc"

# The gem's public surface, and how it differs from the one promised in surface.txt. An entry is a
# constant, an ancestor (`A < B`), or a method with its parameters, where `?` marks the optional ones.
module Surface
  LIST = File.join(__dir__, "surface.txt")
  HEADER = "# What the gem promises. `rake surface` records additions; never remove or narrow an entry.\n"
  NOTATION = { req: "%s", opt: "?%s", rest: "*%s", keyreq: "%s:", key: "?%s:", keyrest: "**%s" }.freeze
  # Over a thousand, which surface_test.rb checks by their rule.
  LANE = /\A(s\h|[xyzw])=?\z/

  # The calls that a list of parameters accepts.
  class Parameters
    attr_reader :fewest, :most, :keywords, :needed

    def initialize(entry)
      keywords, positional = entry[/\((.*)\)\z/, 1].to_s.split(", ").partition { _1.match?(/:\z|\A\*\*/) }
      @fewest = positional.grep_v(/\A[?*]/).size
      @most = positional.any?(/\A\*/) ? Float::INFINITY : positional.size
      @keywords = keywords.map { _1.delete_prefix("?") }
      @needed = keywords.grep_v(/\A[?*]/)
    end

    def cover?(old)
      takes_keywords = keywords.include?("**in_c") || (old.keywords - keywords).empty?
      fewest <= old.fewest && most >= old.most && takes_keywords && (needed - old.needed).empty?
    end
  end

  class << self
    # Promised entries that are gone, or that refuse a call which they took. Moving one to an ancestor is fine.
    def broken
      present = entries(inherited: true).to_h { |entry| [name_of(entry), Parameters.new(entry)] }
      promised.reject { |entry| present[name_of(entry)]&.cover?(Parameters.new(entry)) }
    end

    def unrecorded = entries - promised

    def record
      abort "These promises are broken:\n#{broken.join("\n")}" unless broken.empty?
      File.write(LIST, "#{HEADER}#{(entries + promised).uniq { name_of(_1) }.sort.join("\n")}\n")
    end

    private

    def promised = File.readlines(LIST, chomp: true).grep_v(/\A#/)
    def name_of(entry) = entry[/[^(]*/]

    def entries(scope = THC, inherited: false)
      return [] if scope == THC::Native # It follows the C surface, which has a guard of its own.

      own = [*ancestors_of(scope, inherited), *methods_of(scope, inherited)]
      own + scope.constants(false).flat_map do |name|
        value = scope.const_get(name)
        ["#{scope}::#{name}", *(entries(value, inherited:) if value.is_a?(Module))]
      end
    end

    def ancestors_of(scope, inherited)
      return [] if !scope.is_a?(Class) || scope < Struct

      ancestors = scope.ancestors.drop(1) - (inherited ? Object.ancestors : scope.superclass.ancestors.drop(1))
      (ancestors - [Object]).select { |ancestor| public?(ancestor) }.map { |ancestor| "#{scope} < #{ancestor}" }
    end

    def public?(ancestor)
      outer, _, name = ancestor.name.to_s.rpartition("::")
      (outer.empty? ? Object : Object.const_get(outer)).constants.include?(name.to_sym)
    end

    def methods_of(scope, inherited)
      return scope.members.map { |member| "#{scope}##{member}()" } if scope < Struct

      found = { "#{scope}#" => scope, "#{scope}." => scope.singleton_class }.flat_map do |prefix, side|
        names_in(side, inherited).map { |name| describe("#{prefix}#{name}", side.instance_method(name)) }
      end
      constructor = scope.respond_to?(:new) && scope.instance_method(:initialize)
      return found unless constructor && owners(scope, inherited).include?(constructor.owner)

      found << describe("#{scope}.new", constructor)
    end

    def names_in(side, inherited)
      names = owners(side, inherited).flat_map { |owner| owner.public_instance_methods(false) }
      names = names.grep_v(LANE) if side < THC::Vector
      names.uniq.select { |name| side.public_method_defined?(name) }
    end

    def owners(side, inherited)
      ancestors = inherited || !side.is_a?(Class) ? side.ancestors : side.ancestors - side.superclass.ancestors
      ancestors.select { |ancestor| ancestor.inspect.include?("THC") }
    end

    def describe(name, method)
      parameters = method.parameters.filter_map { |kind, label| NOTATION[kind]&.%(label.to_s[/\w+/] || "_") }
      # Ruby cannot tell which keywords a method in C takes, so those are left to its own tests.
      parameters << "**in_c" if method.arity == -1 && !method.source_location
      "#{name}(#{parameters.join(", ")})"
    end
  end
end
